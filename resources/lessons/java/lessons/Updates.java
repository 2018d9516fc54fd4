package lessons;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.springframework.dao.DuplicateKeyException;

/** Lessons 1, 7 and 9: updates. */
public class Updates extends Shop {
  public Updates(Parts parts) {
    super(parts);
  }

  public Answer setAddress(Request req) {
    work();
    jdbc.update("UPDATE addresses SET address = ? WHERE user_id = ?",
        req.body(), req.user());
    return DONE;
  }

  public Answer applyEvent(Request req) {
    jdbc.update("UPDATE subscriptions SET status = ?"
        + " WHERE user_id = ?", req.body(), req.user());
    return DONE;
  }

  public Answer applyNewerEvent(Request req) {
    // The row exists, and event_at is NOT NULL.
    jdbc.update("UPDATE subscriptions SET status = ?, event_at = ?"
        + " WHERE user_id = ? AND event_at < ?",
        req.body(), req.eventAt(), req.user(), req.eventAt());
    return DONE;
  }

  public Answer takeStock(Request req) {
    work();
    jdbc.update("UPDATE items SET stock = stock - 1 WHERE id = ?",
        req.item());
    return DONE;
  }

  public Answer rereadVersion(Request req) {
    int version = jdbc.queryForObject("SELECT version FROM items"
        + " WHERE id = ?", Integer.class, req.item());
    work();
    int rows = jdbc.update("UPDATE items"
        + " SET stock = stock - 1, version = version + 1"
        + " WHERE id = ? AND version = ?", req.item(), version);
    return rows == 1 ? DONE : CONFLICT;
  }

  public Answer callersVersion(Request req) {
    int version = req.version();
    work();
    int rows = jdbc.update("UPDATE items"
        + " SET stock = stock - 1, version = version + 1"
        + " WHERE id = ? AND version = ?", req.item(), version);
    return rows == 1 ? DONE : CONFLICT;
  }

  public Answer callersVersionAndLog(Request req) {
    int version = req.version();
    work();
    try {
      return tx.execute(status -> {
        jdbc.update("INSERT INTO request_log VALUES (?, ?)",
            req.user(), req.id()); // the primary key
        int rows = jdbc.update("UPDATE items"
            + " SET stock = stock - 1, version = version + 1"
            + " WHERE id = ? AND version = ?", req.item(), version);
        if (rows == 0) status.setRollbackOnly();
        return rows == 1 ? DONE : CONFLICT;
      });
    } catch (DuplicateKeyException e) {
      return DONE;
    }
  }

  public Answer queued(Request req) {
    String key = "item:" + req.item();
    if (!waitForLock(key, ofSeconds(5))) return BUSY;
    try {
      int version = jdbc.queryForObject("SELECT version FROM items"
          + " WHERE id = ?", Integer.class, req.item());
      work();
      int rows = jdbc.update("UPDATE items"
          + " SET stock = stock - 1, version = version + 1"
          + " WHERE id = ? AND version = ?", req.item(), version);
      return rows == 1 ? DONE : CONFLICT;
    } finally {
      redis.delete(key);
    }
  }

  public Answer queuedBriefly(Request req) {
    String key = "item:" + req.item();
    if (!waitForLock(key, ofSeconds(1))) return BUSY;
    try {
      int version = jdbc.queryForObject("SELECT version FROM items"
          + " WHERE id = ?", Integer.class, req.item());
      work();
      int rows = jdbc.update("UPDATE items"
          + " SET stock = stock - 1, version = version + 1"
          + " WHERE id = ? AND version = ?", req.item(), version);
      return rows == 1 ? DONE : CONFLICT;
    } finally {
      redis.delete(key);
    }
  }

  public Answer queuedAndLog(Request req) {
    String key = "item:" + req.item();
    if (!waitForLock(key, ofSeconds(5))) return BUSY;
    try {
      int version = jdbc.queryForObject("SELECT version FROM items"
          + " WHERE id = ?", Integer.class, req.item());
      work();
      try {
        return tx.execute(status -> {
          jdbc.update("INSERT INTO request_log VALUES (?, ?)",
              req.user(), req.id()); // the primary key
          int rows = jdbc.update("UPDATE items"
              + " SET stock = stock - 1, version = version + 1"
              + " WHERE id = ? AND version = ?", req.item(), version);
          if (rows == 0) status.setRollbackOnly();
          return rows == 1 ? DONE : CONFLICT;
        });
      } catch (DuplicateKeyException e) {
        return DONE;
      }
    } finally {
      redis.delete(key);
    }
  }

  public Answer takeStockOnce(Request req) {
    try {
      return tx.execute(status -> {
        jdbc.update("INSERT INTO request_log VALUES (?, ?)",
            req.user(), req.id()); // the primary key
        int rows = jdbc.update("UPDATE items SET stock = stock - 1"
            + " WHERE id = ? AND stock > 0", req.item());
        if (rows == 0) status.setRollbackOnly();
        return rows == 1 ? DONE : REJECTED;
      });
    } catch (DuplicateKeyException e) {
      return DONE;
    }
  }

  public Answer markPaidBlindly(Request req) {
    work();
    return inTransaction(() -> {
      int rows = jdbc.update("UPDATE orders SET status = 'paid'"
          + " WHERE id = ?", req.order());
      if (rows == 1) creditSeller(req.order());
      return DONE;
    });
  }

  public Answer markPaid(Request req) {
    work();
    return inTransaction(() -> {
      int rows = jdbc.update("UPDATE orders SET status = 'paid'"
          + " WHERE id = ? AND status = 'unpaid'", req.order());
      if (rows == 1) creditSeller(req.order());
      return DONE;
    });
  }

  public Answer markPaidOrRefuse(Request req) {
    work();
    return inTransaction(() -> {
      int rows = jdbc.update("UPDATE orders SET status = 'paid'"
          + " WHERE id = ? AND status = 'unpaid'", req.order());
      if (rows == 0) {
        String now = jdbc.queryForObject("SELECT status FROM orders"
            + " WHERE id = ? FOR SHARE", String.class, req.order());
        return now.equals("paid") ? DONE : REJECTED;
      }
      if (rows == 1) creditSeller(req.order());
      return DONE;
    });
  }

  private void creditSeller(long order) {
    jdbc.update("INSERT INTO credits VALUES (?)", order);
  }

  private boolean waitForLock(String key, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    while (!redis.setIfAbsent(key, "1", ofSeconds(5))) {
      if (System.nanoTime() - deadline > 0) return false;
      LockSupport.parkNanos(ofMillis(50).toNanos());
    }
    return true;
  }
}
