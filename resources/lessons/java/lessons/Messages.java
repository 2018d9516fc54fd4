package lessons;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import org.springframework.dao.DuplicateKeyException;

/** Lessons 8 and 11: consumers, the outbox and the inbox. */
public class Messages extends Shop {
  public Messages(Parts parts) {
    super(parts);
  }

  public Answer mark(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    try {
      return ok(createOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer markBriefly(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofSeconds(10))) return DONE;
    try {
      return ok(createOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer markAndIndex(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    try {
      return ok(createOrFindOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer markMessageId(Request req) {
    String key = "seen:" + req.messageId();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    try {
      return ok(createOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer markForGood(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    return ok(createOrder(req));
  }

  public Answer twoStates(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(45))) {
      return "done".equals(redis.get(key)) ? DONE : BUSY;
    }
    try {
      long order = createOrder(req);
      redis.set(key, "done", ofHours(24));
      return ok(order);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer longLease(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofMinutes(10))) {
      return "done".equals(redis.get(key)) ? DONE : BUSY;
    }
    try {
      long order = createOrder(req);
      redis.set(key, "done", ofHours(24));
      return ok(order);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer twoStatesAndIndex(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(45))) {
      return "done".equals(redis.get(key)) ? DONE : BUSY;
    }
    try {
      long order = createOrFindOrder(req);
      redis.set(key, "done", ofHours(24));
      return ok(order);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer writeThenPublish(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      long order = createOrder(req);
      broker.publish("order:" + order, order);
      return ok(order);
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer publishInside(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return inTransaction(() -> {
        long order = createOrder(req);
        broker.publish("order:" + order, order);
        return ok(order);
      });
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer outbox(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return inTransaction(() -> {
        long order = createOrder(req);
        jdbc.update("INSERT INTO outbox VALUES (?)", order);
        return ok(order);
      });
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer ship(Request req) {
    jdbc.update("INSERT INTO parcels VALUES (?)", req.order());
    return DONE;
  }

  public Answer inboxApart(Request req) {
    int fresh = jdbc.update("INSERT INTO inbox VALUES (?)"
        + " ON CONFLICT DO NOTHING", "order:" + req.order());
    if (fresh == 1) {
      jdbc.update("INSERT INTO parcels VALUES (?)", req.order());
    }
    return DONE;
  }

  public Answer inbox(Request req) {
    return inTransaction(() -> {
      int fresh = jdbc.update("INSERT INTO inbox VALUES (?)"
          + " ON CONFLICT DO NOTHING", "order:" + req.order());
      if (fresh == 1) {
        jdbc.update("INSERT INTO parcels VALUES (?)", req.order());
      }
      return DONE;
    });
  }
}
