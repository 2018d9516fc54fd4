package reference;

import java.util.List;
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

  /** Returns how many it published. */
  public int relay() {
    return tx.execute(status -> {
      List<Long> orders = jdbc.queryForList(
          "SELECT order_id FROM outbox ORDER BY order_id"
          + " LIMIT 100 FOR UPDATE SKIP LOCKED", Long.class);
      for (long order : orders) {
        // A crash before the commit sends it again, with the same id.
        broker.publish("order-created:" + order, order);
        jdbc.update("DELETE FROM outbox WHERE order_id = ?", order);
      }
      return orders.size();
    });
  }
}
