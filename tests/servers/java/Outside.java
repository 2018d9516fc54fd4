package trial;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import lessons.Cache;
import org.springframework.jdbc.core.JdbcTemplate;
import reference.Broker;
import reference.Payments;

/**
 * Stand-ins for the provider, the broker and the cache. They keep tables of their own, outside
 * every transaction, and so outlive a kill. No trial lasts long enough for a key to expire.
 */
final class Outside implements Payments, Broker, Cache {
  private final JdbcTemplate jdbc;
  private final Steps steps;

  Outside(JdbcTemplate jdbc, Steps steps) {
    this.jdbc = jdbc;
    this.steps = steps;
  }

  @Override
  public String charge(String idempotencyKey, String user, long cents) {
    steps.reach("charge");
    if (user.equals("broke")) throw new Declined();
    return jdbc.queryForObject("INSERT INTO charges (key) VALUES (?)"
        + " ON CONFLICT (key) DO UPDATE SET key = excluded.key RETURNING id",
        String.class, idempotencyKey);
  }

  @Override
  public void publish(String eventId, long orderId) {
    steps.reach("publish");
    jdbc.update("INSERT INTO messages (event_id, order_id) VALUES (?, ?)", eventId, orderId);
  }

  @Override
  public String get(String key) {
    List<String> found = jdbc.queryForList("SELECT value FROM cache WHERE key = ?",
        String.class, key);
    return found.isEmpty() ? null : found.get(0);
  }

  @Override
  public boolean hasKey(String key) {
    return get(key) != null;
  }

  @Override
  public void set(String key, String value, Duration ttl) {
    jdbc.update("INSERT INTO cache VALUES (?, ?)"
        + " ON CONFLICT (key) DO UPDATE SET value = excluded.value", key, value);
  }

  @Override
  public boolean setIfAbsent(String key, String value, Duration ttl) {
    return jdbc.update("INSERT INTO cache VALUES (?, ?) ON CONFLICT DO NOTHING", key, value) == 1;
  }

  @Override
  public boolean delete(String key) {
    return jdbc.update("DELETE FROM cache WHERE key = ?", key) == 1;
  }

  @Override
  public boolean deleteIfEquals(String key, String value) {
    return jdbc.update("DELETE FROM cache WHERE key = ? AND value = ?", key, value) == 1;
  }

  @Override
  public Future<?> keepRenewing(String key, String value, Duration ttl) {
    throw new UnsupportedOperationException("keys do not expire here");
  }
}
