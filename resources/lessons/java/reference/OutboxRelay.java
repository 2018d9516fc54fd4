package reference;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** Publishes each message at least once. Run it on a timer, on any node. */
public class OutboxRelay {
  private final JdbcTemplate jdbc;
  private final TransactionTemplate tx;
  private final Broker broker;

  public OutboxRelay(
      JdbcTemplate jdbc, TransactionTemplate tx, Broker broker) {
    this.jdbc = jdbc;
    this.tx = tx;
    this.broker = broker;
  }

  /** Returns how many it tried. */
  public int relay() {
    return tx.execute(status -> {
      List<Long> orders = jdbc.queryForList(
          "SELECT order_id FROM outbox WHERE next_try <= now()"
          + " ORDER BY next_try LIMIT 100 FOR UPDATE SKIP LOCKED", Long.class);
      orders.forEach(this::send);
      return orders.size();
    });
  }

  private void send(long order) {
    try {
      // A crash before the commit sends it again, with the same id.
      broker.publish("order-created:" + order, order);
    } catch (RuntimeException failure) {
      // One bad message must not hold up the rest, which may overtake it.
      Logger.getGlobal().log(Level.WARNING, "order " + order, failure);
      jdbc.update("UPDATE outbox SET next_try = now() + interval '10 s'"
          + " WHERE order_id = ?", order);
      return;
    }
    jdbc.update("DELETE FROM outbox WHERE order_id = ?", order);
  }
}
