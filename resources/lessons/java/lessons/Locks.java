package lessons;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;

/** Lessons 4, 5 and 9: locks. */
public class Locks extends Shop {
  public Locks(Parts parts) {
    super(parts);
  }

  public Answer released(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      return ok(createOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer forAnHour(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofHours(1))) return BUSY;
    try {
      return ok(createOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer brief(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofMillis(800))) return BUSY;
    try {
      return ok(createOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer checkThenSet(Request req) {
    String key = req.user() + ":" + req.item();
    if (redis.hasKey(key)) return BUSY;
    redis.set(key, "1", ofSeconds(5));
    try {
      return ok(createOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer neverReleased(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    return ok(createOrder(req));
  }

  public Answer byRequestId(Request req) {
    String key = req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    return ok(createOrder(req));
  }

  public Answer toRemember(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    // Not inside @Transactional: see step 6.8.
    String key = req.user() + ":" + req.id();
    String me = uuid();
    if (!redis.setIfAbsent(key, me, ofSeconds(5))) return BUSY;
    try {
      try {
        return ok(createOrder(req));
      } catch (DuplicateKeyException e) {
        return ok(findOrder(req));
      }
    } finally {
      redis.deleteIfEquals(key, me); // a Redis script
    }
  }

  public Answer withIndex(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      return ok(createOrFindOrder(req));
    } finally {
      redis.delete(key);
    }
  }

  public Answer indexAlone(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    return ok(createOrFindOrder(req));
  }

  public Answer failingOpen(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = req.user() + ":" + req.item();
    try {
      if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    } catch (DataAccessException down) {
      return ok(createOrFindOrder(req));
    }
    try {
      return ok(createOrFindOrder(req));
    } finally {
      try {
        redis.delete(key);
      } catch (DataAccessException down) {
        // It will expire.
      }
    }
  }

  public Answer releasedOnSuccess(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    long order = createOrder(req);
    redis.delete(key);
    return ok(order);
  }

  public Answer watched(Request req) {
    String key = req.user() + ":" + req.item();
    String me = uuid();
    if (!redis.setIfAbsent(key, me, ofSeconds(5))) return BUSY;
    var watchdog = redis.keepRenewing(key, me, ofSeconds(5));
    try {
      return ok(createOrder(req));
    } finally {
      watchdog.cancel(false);
      redis.deleteIfEquals(key, me); // a Redis script
    }
  }

  public Answer ownerLooksThenDeletes(Request req) {
    String key = req.user() + ":" + req.item();
    String me = uuid();
    if (!redis.setIfAbsent(key, me, ofSeconds(5))) return BUSY;
    try {
      return ok(createOrder(req));
    } finally {
      if (me.equals(redis.get(key))) redis.delete(key);
    }
  }

  public Answer ownerDeletes(Request req) {
    String key = req.user() + ":" + req.item();
    String me = uuid();
    if (!redis.setIfAbsent(key, me, ofSeconds(5))) return BUSY;
    try {
      return ok(createOrder(req));
    } finally {
      redis.deleteIfEquals(key, me);
    }
  }

  public Answer fenced(Request req) {
    long n = jdbc.queryForObject("SELECT nextval('grants')", Long.class);
    String key = req.user() + ":" + req.item();
    String me = uuid();
    if (!redis.setIfAbsent(key, me, ofSeconds(5))) return BUSY;
    var watchdog = redis.keepRenewing(key, me, ofSeconds(5));
    try {
      work();
      return inTransaction(() -> {
        int newest = jdbc.update("INSERT INTO fences VALUES (?, ?)"
            + " ON CONFLICT (name) DO UPDATE SET number = ?"
            + " WHERE fences.number <= ?", key, n, n, n);
        return newest == 1 ? ok(insertOrder(req)) : REJECTED;
      });
    } finally {
      watchdog.cancel(false);
      redis.deleteIfEquals(key, me); // a Redis script
    }
  }

  public Answer insideTransaction(Request req) {
    String key = req.user() + ":" + req.item();
    return inTransaction(() -> { // or @Transactional
      if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
      try {
        Long old = findOrder(req);
        if (old != null) return ok(old);
        return ok(createOrder(req));
      } finally {
        redis.delete(key);
      }
    });
  }

  public Answer aroundTransaction(Request req) {
    String key = req.user() + ":" + req.item();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return BUSY;
    try {
      return inTransaction(() -> {
        Long old = findOrder(req);
        if (old != null) return ok(old);
        return ok(createOrder(req));
      });
    } finally {
      redis.delete(key);
    }
  }
}
