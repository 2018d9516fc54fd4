-- The lessons' tables. A handler that needs an index names it in its first comment.
CREATE TABLE orders (
  id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  user_id    text NOT NULL,
  request_id text,
  status     text NOT NULL DEFAULT 'unpaid'
);
CREATE TABLE items (id text PRIMARY KEY, stock int NOT NULL, version int NOT NULL);
CREATE TABLE addresses (user_id text PRIMARY KEY, address text);
CREATE TABLE subscriptions (user_id text PRIMARY KEY, status text, event_at bigint NOT NULL);
CREATE TABLE request_log (user_id text, request_id text, PRIMARY KEY (user_id, request_id));
CREATE TABLE fences (name text PRIMARY KEY, number bigint NOT NULL);
CREATE SEQUENCE grants;
CREATE TABLE credits (order_id bigint NOT NULL);
CREATE TABLE outbox (order_id bigint NOT NULL);
CREATE TABLE inbox (event_id text PRIMARY KEY);
CREATE TABLE parcels (order_id bigint NOT NULL);
