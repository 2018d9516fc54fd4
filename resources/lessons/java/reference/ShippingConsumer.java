package reference;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** Books one parcel for each event, however often it is delivered. */
public class ShippingConsumer {
  private final JdbcTemplate jdbc;
  private final TransactionTemplate tx;

  public ShippingConsumer(JdbcTemplate jdbc, TransactionTemplate tx) {
    this.jdbc = jdbc;
    this.tx = tx;
  }

  /** Acknowledge the message only after this has returned. */
  public void onOrderCreated(String eventId, long orderId) {
    tx.execute(status -> {
      // A second delivery waits here until the first commits or dies.
      int fresh = jdbc.update("INSERT INTO inbox (event_id) VALUES (?)"
          + " ON CONFLICT DO NOTHING", eventId);
      if (fresh == 1) {
        jdbc.update("INSERT INTO parcels (order_id) VALUES (?)", orderId);
      }
      return null;
    });
  }
}
