package lessons;

import java.time.Duration;
import java.util.concurrent.Future;

/** Redis, under the names that Spring Data Redis gives its commands. */
public interface Cache {
  String get(String key);

  boolean hasKey(String key);

  void set(String key, String value, Duration ttl);

  boolean setIfAbsent(String key, String value, Duration ttl);

  boolean delete(String key);

  /** A script that compares and deletes in one step. */
  boolean deleteIfEquals(String key, String value);

  /** A timer that renews the key while it holds the value, until it is cancelled. */
  Future<?> keepRenewing(String key, String value, Duration ttl);
}
