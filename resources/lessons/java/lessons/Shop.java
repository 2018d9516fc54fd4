package lessons;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import reference.Broker;
import reference.Payments;

/** What the lessons' handlers share. Most of them are wrong on purpose: copy from reference/. */
public abstract class Shop {
  /** A request or a message. Each handler reads only a few of these. */
  public record Request(String user, String id, String item, String token, String messageId,
      long order, int version, long eventAt) {
    String body() {
      return user + " " + item;
    }
  }

  /** A consumer acknowledges its message on 200. */
  public record Answer(int status, long order) {}

  /** The outside world. */
  public record Parts(JdbcTemplate jdbc, JdbcTemplate replica, TransactionTemplate tx,
      Cache redis, Payments payments, Broker broker, Runnable work) {}

  static final Answer DONE = ok(0);
  static final Answer BUSY = new Answer(409, 0);
  static final Answer CONFLICT = new Answer(412, 0);
  static final Answer REJECTED = new Answer(422, 0);
  static final Duration DAY = Duration.ofHours(24);
  static final long PRICE = 1000;

  final JdbcTemplate jdbc;
  final JdbcTemplate replica;
  final TransactionTemplate tx;
  final Cache redis;
  final Payments payments;
  final Broker broker;
  final Map<String, String> memory = new ConcurrentHashMap<>();
  private final Runnable work;

  Shop(Parts parts) {
    jdbc = parts.jdbc();
    replica = parts.replica();
    tx = parts.tx();
    redis = parts.redis();
    payments = parts.payments();
    broker = parts.broker();
    work = parts.work();
  }

  static Answer ok(long order) {
    return new Answer(200, order);
  }

  static Answer ok(String order) {
    return ok(Long.parseLong(order));
  }

  static String uuid() {
    return UUID.randomUUID().toString();
  }

  /** Pricing, checks and whatever else takes time and changes nothing. */
  void work() {
    work.run();
  }

  long insertOrder(Request req) {
    return insertOrder(req.user(), req.id());
  }

  long insertOrder(String user, String id) {
    return jdbc.queryForObject(
        "INSERT INTO orders (user_id, request_id) VALUES (?, ?) RETURNING id",
        Long.class, user, id);
  }

  long createOrder(Request req) {
    return createOrder(req.user(), req.id());
  }

  long createOrder(String user, String id) {
    work();
    return insertOrder(user, id);
  }

  /** Null if there is none. */
  Long findOrder(Request req) {
    return findOrder(jdbc, req.user(), req.id());
  }

  Long findOrder(JdbcTemplate database, String user, String id) {
    List<Long> found = database.queryForList(
        "SELECT id FROM orders WHERE user_id = ? AND request_id = ?", Long.class, user, id);
    return found.isEmpty() ? null : found.get(0);
  }

  /** Lesson 6's handler, for a table with a unique index. */
  long createOrFindOrder(Request req) {
    try {
      return createOrder(req);
    } catch (DuplicateKeyException e) {
      return findOrder(req);
    }
  }

  /** What @Transactional does around a method. */
  <T> T inTransaction(Supplier<T> body) {
    return tx.execute(status -> body.get());
  }
}
