package lessons;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;

/** Lessons 2 and 3: tokens, saved results and records. */
public class Tokens extends Shop {
  public Tokens(Parts parts) {
    super(parts);
  }

  public Answer lookThenDelete(Request req) {
    if (!redis.hasKey(req.token())) return REJECTED;
    redis.delete(req.token());
    return ok(createOrder(req));
  }

  public Answer deleteWhenDone(Request req) {
    if (!redis.hasKey(req.token())) return REJECTED;
    long order = createOrder(req);
    redis.delete(req.token());
    return ok(order);
  }

  public Answer atomic(Request req) {
    if (!redis.delete(req.token())) return REJECTED;
    return ok(createOrder(req));
  }

  public Answer atomicAndIndex(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    if (!redis.delete(req.token())) return REJECTED;
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer ofThisUser(Request req) {
    // A Redis script: delete it only if it holds this user.
    if (!redis.deleteIfEquals(req.token(), req.user())) {
      return REJECTED;
    }
    return ok(createOrder(req));
  }

  public Answer resultBehind(Request req) {
    if (!redis.delete(req.token())) return REJECTED;
    String saved = redis.get("result:" + req.token());
    if (saved != null) return ok(saved);
    long order = createOrder(req);
    redis.set("result:" + req.token(), "" + order, DAY);
    return ok(order);
  }

  public Answer resultInFront(Request req) {
    String saved = redis.get("result:" + req.token());
    if (saved != null) return ok(saved);
    if (!redis.delete(req.token())) return REJECTED;
    long order = createOrder(req);
    redis.set("result:" + req.token(), "" + order, DAY);
    return ok(order);
  }

  public Answer claim(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(30))) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }

  public Answer claimForADay(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", DAY)) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }

  public Answer claimForASecond(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(1))) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }

  public Answer claimForMinutes(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "working", ofSeconds(30))) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, ofMinutes(15));
    return ok(order);
  }

  public Answer claimWithBody(Request req) {
    String key = req.user() + ":" + req.id();
    redis.setIfAbsent("body:" + key, req.body(), DAY);
    if (!req.body().equals(redis.get("body:" + key))) {
      return REJECTED; // 422
    }
    if (!redis.setIfAbsent(key, "working", ofSeconds(30))) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }

  public Answer claimInMemory(Request req) {
    String key = req.user() + ":" + req.id();
    String old = memory.putIfAbsent(key, "working");
    if (old != null) return old.equals("working") ? BUSY : ok(old);
    try {
      long order = createOrder(req);
      memory.put(key, "" + order);
      return ok(order);
    } catch (RuntimeException e) {
      memory.remove(key);
      throw e;
    }
  }

  public Answer claimFailingOpen(Request req) {
    String key = req.user() + ":" + req.id();
    boolean mine;
    try {
      mine = redis.setIfAbsent(key, "working", ofSeconds(30));
    } catch (DataAccessException down) {
      return ok(createOrder(req));
    }
    if (!mine) {
      String old = redis.get(key);
      return old == null || old.equals("working") ? BUSY : ok(old);
    }
    long order;
    try {
      order = createOrder(req);
    } catch (RuntimeException e) {
      redis.delete(key);
      throw e;
    }
    redis.set(key, "" + order, DAY);
    return ok(order);
  }
}
