package reference;

import java.nio.charset.StandardCharsets;
import java.security.Principal;
import java.util.List;
import java.util.UUID;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/**
 * Charges once, makes one order and stores one message, however often it
 * is called with the same key. It needs PostgreSQL at READ COMMITTED.
 *
 * <p>It holds a connection while it charges, so give the provider a short
 * timeout. Only a retry finishes a request that died after its charge:
 * have a job look up old requests with no order at the provider, while
 * that still remembers their keys, and refund them.
 */
@RestController
public class OrderEndpoint {
  public record Cart(String item, long cents) {}

  private record Seen(String fingerprint, Long orderId) {}

  private static final int LONGEST_KEY = 255;

  private final JdbcTemplate jdbc;
  private final TransactionTemplate tx;
  private final Payments payments;

  public OrderEndpoint(
      JdbcTemplate jdbc, TransactionTemplate tx, Payments payments) {
    this.jdbc = jdbc;
    this.tx = tx;
    this.payments = payments;
  }

  @PostMapping("/orders")
  public ResponseEntity<Long> order(
      Principal principal,
      @RequestHeader("Idempotency-Key") String key,
      @RequestBody Cart cart) {
    if (key.isBlank() || key.length() > LONGEST_KEY) {
      return ResponseEntity.status(400).build();
    }
    try {
      return orderOnce(principal.getName(), key, cart);
    } catch (Payments.Declined declined) {
      return ResponseEntity.status(402).build();
    }
  }

  private ResponseEntity<Long> orderOnce(String user, String key, Cart cart) {
    String fingerprint = digest(cart.item(), "" + cart.cents());
    // Committed at once: after a crash the key still belongs to this body.
    jdbc.update("INSERT INTO requests (user_id, request_id, fingerprint)"
        + " VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user, key, fingerprint);
    Seen seen = find(user, key, "").get(0);
    if (!seen.fingerprint().equals(fingerprint)) {
      return ResponseEntity.status(422).build(); // same key, another body
    }
    if (seen.orderId() != null) {
      return created(seen.orderId()); // the first answer again
    }
    return tx.execute(status -> finish(user, key, cart));
  }

  private ResponseEntity<Long> finish(String user, String key, Cart cart) {
    // The lock ends with its transaction, so there is no lease to tune.
    List<Seen> mine = find(user, key, " FOR UPDATE SKIP LOCKED");
    if (mine.isEmpty()) {
      return ResponseEntity.status(409).header("Retry-After", "1").build();
    }
    if (mine.get(0).orderId() != null) {
      return created(mine.get(0).orderId()); // finished just now
    }
    // A rollback cannot undo this, so the provider gets a key.
    String charge = payments.charge(digest(user, key), user, cart.cents());
    long order = jdbc.queryForObject(
        "INSERT INTO orders (user_id, item, cents, charge_id)"
        + " VALUES (?, ?, ?, ?) RETURNING id",
        Long.class, user, cart.item(), cart.cents(), charge);
    jdbc.update("INSERT INTO outbox (order_id) VALUES (?)", order);
    jdbc.update("UPDATE requests SET order_id = ?"
        + " WHERE user_id = ? AND request_id = ?", order, user, key);
    return created(order);
  }

  private List<Seen> find(String user, String key, String locking) {
    return jdbc.query(
        "SELECT fingerprint, order_id FROM requests"
        + " WHERE user_id = ? AND request_id = ?" + locking,
        (row, n) -> new Seen(row.getString(1), row.getObject(2, Long.class)),
        user, key);
  }

  private static ResponseEntity<Long> created(long order) {
    return ResponseEntity.status(201).body(order);
  }

  // The length keeps ("ab", "c") apart from ("a", "bc").
  private static String digest(String first, String second) {
    String both = first.length() + ":" + first + second;
    return UUID.nameUUIDFromBytes(both.getBytes(StandardCharsets.UTF_8))
        .toString();
  }
}
