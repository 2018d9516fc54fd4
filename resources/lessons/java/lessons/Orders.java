package lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.util.DigestUtils;

/** Lessons 1 and 6: the order and its unique index. */
public class Orders extends Shop {
  public Orders(Parts parts) {
    super(parts);
  }

  public Answer plain(Request req) {
    return ok(createOrder(req));
  }

  public Answer toRemember(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    // Not inside @Transactional: see step 6.8.
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer payToRemember(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    // Not inside @Transactional: see step 6.8.
    Long old = findOrder(req);
    if (old != null) return ok(old);
    String key = req.user() + ":" + req.id();
    work();
    payments.charge(key, req.user(), PRICE);
    try {
      return ok(insertOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer indexed(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer lookFirst(Request req) {
    List<Long> old = jdbc.queryForList("SELECT id FROM orders"
        + " WHERE user_id = ? AND request_id = ?",
        Long.class, req.user(), req.id());
    if (!old.isEmpty()) return ok(old.get(0));
    work();
    return ok(jdbc.queryForObject("INSERT INTO orders"
        + " (user_id, request_id) VALUES (?, ?) RETURNING id",
        Long.class, req.user(), req.id()));
  }

  public Answer lookFirstAndIndex(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    List<Long> old = jdbc.queryForList("SELECT id FROM orders"
        + " WHERE user_id = ? AND request_id = ?",
        Long.class, req.user(), req.id());
    if (!old.isEmpty()) return ok(old.get(0));
    work();
    try {
      return ok(jdbc.queryForObject("INSERT INTO orders"
          + " (user_id, request_id) VALUES (?, ?) RETURNING id",
          Long.class, req.user(), req.id()));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer refusing(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return REJECTED;
    }
  }

  public Answer idFromServer(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String id = uuid(); // the order number, stored as request_id
    try {
      return ok(createOrder(req.user(), id));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(jdbc, req.user(), id));
    }
  }

  public Answer idFromCaller(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String id = req.id();
    try {
      return ok(createOrder(req.user(), id));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(jdbc, req.user(), id));
    }
  }

  public Answer idFromEachTry(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    // The client: for each try, post(cart, uuid())
    String id = req.id();
    try {
      return ok(createOrder(req.user(), id));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(jdbc, req.user(), id));
    }
  }

  public Answer idFromBody(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String id = DigestUtils.md5DigestAsHex(req.body().getBytes(UTF_8));
    try {
      return ok(createOrder(req.user(), id));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(jdbc, req.user(), id));
    }
  }

  public Answer idRequired(Request req) {
    // ALTER TABLE orders ALTER request_id SET NOT NULL
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    if (req.id() == null) return REJECTED;
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer indexOnIdAlone(Request req) {
    // CREATE UNIQUE INDEX ON orders (request_id)
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(jdbc.queryForObject("SELECT id FROM orders"
          + " WHERE request_id = ?", Long.class, req.id()));
    }
  }

  public Answer indexOnUserAndId(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return ok(createOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(jdbc.queryForObject("SELECT id FROM orders"
          + " WHERE user_id = ? AND request_id = ?",
          Long.class, req.user(), req.id()));
    }
  }

  public Answer payThenSave(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    work();
    payments.charge(null, req.user(), PRICE);
    try {
      return ok(insertOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer payWithKey(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    String key = req.user() + ":" + req.id();
    work();
    payments.charge(key, req.user(), PRICE);
    try {
      return ok(insertOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer payBehindToken(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    if (!redis.delete(req.token())) return REJECTED;
    String key = req.user() + ":" + req.id();
    work();
    payments.charge(key, req.user(), PRICE);
    try {
      return ok(insertOrder(req));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer readBackInside(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    return inTransaction(() -> { // or @Transactional
      try {
        return ok(createOrder(req));
      } catch (DuplicateKeyException e) {
        return ok(findOrder(req));
      }
    });
  }

  public Answer readBackOutside(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return inTransaction(() -> ok(createOrder(req)));
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer lookAndReadBackInside(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    return inTransaction(() -> {
      Long old = findOrder(req);
      if (old != null) return ok(old);
      try {
        return ok(createOrder(req));
      } catch (DuplicateKeyException e) {
        return ok(findOrder(req));
      }
    });
  }

  public Answer lookAndReadBackOutside(Request req) {
    // CREATE UNIQUE INDEX ON orders (user_id, request_id)
    try {
      return inTransaction(() -> {
        Long old = findOrder(req);
        if (old != null) return ok(old);
        return ok(createOrder(req));
      });
    } catch (DuplicateKeyException e) {
      return ok(findOrder(req));
    }
  }

  public Answer lookAtReplica(Request req) {
    Long old = findOrder(replica, req.user(), req.id());
    if (old != null) return ok(old);
    return ok(createOrder(req));
  }
}
