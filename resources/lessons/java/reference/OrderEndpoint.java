package reference;

import java.nio.charset.StandardCharsets;
import java.security.Principal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/**
 * Charges once, makes one order and stores one message, however often it
 * is called with the same key. It needs a PostgreSQL primary at READ
 * COMMITTED, with auto-commit on and no transaction around the call.
 *
 * <p>It holds a connection and a row while it charges. Give the provider a
 * short timeout, and set idle_in_transaction_session_timeout just above
 * that, to free the row of a host that vanishes.
 *
 * <p>Only a retry finishes a request that died after its charge. Before
 * the provider forgets its keys, have a job close old unfinished requests
 * (SET refusal = 410 WHERE order_id IS NULL AND refusal IS NULL), commit,
 * and only then refund whatever they were charged.
 */
@RestController
public class OrderEndpoint {
  /** In a real shop the price comes from the catalogue, not the caller. */
  public record Cart(String item, long cents) {}

  /** The answer is null while the request is unfinished. */
  private record Seen(String fingerprint, ResponseEntity<Long> answer) {}

  private static final Pattern NAME = Pattern.compile("\\P{Cntrl}{1,255}");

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
    // Whatever could make the insert fail is refused before the charge.
    if (!isName(key) || !isName(cart.item()) || cart.cents() <= 0) {
      return refused(400);
    }
    return orderOnce(principal.getName(), key, cart);
  }

  private ResponseEntity<Long> orderOnce(String user, String key, Cart cart) {
    String fingerprint = digest(cart.item(), "" + cart.cents());
    // Committed at once: after a crash the key still belongs to this body.
    jdbc.update("INSERT INTO requests (user_id, request_id, fingerprint)"
        + " VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user, key, fingerprint);
    Seen seen = find(user, key, "").get(0);
    if (!seen.fingerprint().equals(fingerprint)) {
      return refused(422); // the same key with another body
    }
    if (seen.answer() != null) return seen.answer(); // the first, again
    return tx.execute(status -> finish(user, key, cart));
  }

  private ResponseEntity<Long> finish(String user, String key, Cart cart) {
    List<Seen> mine = find(user, key, " FOR UPDATE SKIP LOCKED");
    if (mine.isEmpty()) return refused(409); // in progress: ask again
    if (mine.get(0).answer() != null) return mine.get(0).answer();
    String charge;
    try { // A rollback cannot undo this, so the provider gets a key.
      charge = payments.charge(digest(user, key), user, cart.cents());
    } catch (Payments.Declined declined) {
      remember(user, key, null, 402);
      return refused(402);
    }
    long order = jdbc.queryForObject(
        "INSERT INTO orders (user_id, item, cents, charge_id)"
        + " VALUES (?, ?, ?, ?) RETURNING id",
        Long.class, user, cart.item(), cart.cents(), charge);
    jdbc.update("INSERT INTO outbox (order_id) VALUES (?)", order);
    remember(user, key, order, null);
    return created(order);
  }

  private void remember(String user, String key, Long order, Integer refusal) {
    jdbc.update("UPDATE requests SET order_id = ?, refusal = ?"
        + " WHERE user_id = ? AND request_id = ?", order, refusal, user, key);
  }

  private List<Seen> find(String user, String key, String locking) {
    return jdbc.query(
        "SELECT fingerprint, order_id, refusal FROM requests"
        + " WHERE user_id = ? AND request_id = ?" + locking,
        (row, n) -> new Seen(row.getString(1), answerIn(row)), user, key);
  }

  private static ResponseEntity<Long> answerIn(ResultSet row)
      throws SQLException {
    if (row.getObject(2) != null) return created(row.getLong(2));
    return row.getObject(3) != null ? refused(row.getInt(3)) : null;
  }

  private static boolean isName(String text) {
    return text != null && NAME.matcher(text).matches();
  }

  private static ResponseEntity<Long> refused(int status) {
    return ResponseEntity.status(status).build();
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
