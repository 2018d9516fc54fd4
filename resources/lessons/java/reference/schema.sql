-- PostgreSQL. One row for each Idempotency-Key that a user has sent.
-- Delete a row only when no retry of it can still arrive.
CREATE TABLE requests (
  user_id     text NOT NULL,
  request_id  text NOT NULL,
  fingerprint text NOT NULL,
  order_id    bigint, -- NULL until the order commits
  refusal     int,    -- 402 if declined, 410 if closed for a refund
  created_at  timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (user_id, request_id)
);

CREATE TABLE orders (
  id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  user_id   text NOT NULL,
  item      text NOT NULL,
  cents     bigint NOT NULL,
  charge_id text NOT NULL UNIQUE
);

-- Messages that are committed and not yet known to be published.
CREATE TABLE outbox (
  order_id bigint PRIMARY KEY,
  next_try timestamptz NOT NULL DEFAULT now()
);

-- The consumer's own database.
CREATE TABLE inbox (
  event_id text PRIMARY KEY
);

CREATE TABLE parcels (
  id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  order_id bigint NOT NULL
);
