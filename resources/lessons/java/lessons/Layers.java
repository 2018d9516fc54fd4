package lessons;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;

import org.springframework.dao.DuplicateKeyException;

/** Lesson 9: stacked layers, and each design with a charge that takes no key. */
public class Layers extends Shop {
  public Layers(Parts parts) {
    super(parts);
  }

  public Answer stacked(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    if (!redis.delete(req.token())) return REJECTED;
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      return ok(createOrFindOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer stackedAndPay(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    if (!redis.delete(req.token())) return REJECTED;
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      return ok(insertOrFindOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer tokenAndPay(Request req) {
    if (!redis.delete(req.token())) return REJECTED;
    work();
    payments.charge(null, req.user(), PRICE);
    return ok(insertOrder(req));
  }

  public Answer lockAndPay(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      return ok(insertOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer claimAndPay(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(30))) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      order = insertOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }

  public Answer stackedPublisher(Request req) {
    // The service:
    if (!redis.delete(req.token())) return REJECTED;
    String lock = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(lock, "1", ofSeconds(5))) return BUSY;
    try {
      return publish(req); // to the consumer, below
    } finally {
      redis.delete(lock);
    }
  }

  public Answer markAndPay(Request req) {
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      return ok(insertOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer markIndexAndPay(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofHours(24))) return DONE;
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      return ok(insertOrFindOrder(req));
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  public Answer leaseIndexAndPay(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = "seen:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(45))) {
      return "done".equals(redis.get(key)) ? DONE : BUSY;
    }
    try {
      work();
      payments.charge(null, req.user(), PRICE);
      long order = insertOrFindOrder(req);
      redis.set(key, "done", ofHours(24));
      return ok(order);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e; // no acknowledgement
    }
  }

  private Answer publish(Request req) {
    broker.publish(req.user() + ":" + req.id(), req.order());
    return DONE;
  }

  private long insertOrFindOrder(Request req) {
    try {
      return insertOrder(req);
    } catch (DuplicateKeyException e) {
      return findOrder(req);
    }
  }
}
