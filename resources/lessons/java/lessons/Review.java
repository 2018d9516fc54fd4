package lessons;

import static java.time.Duration.ofSeconds;

/** The pull request of an exercise. */
public class Review extends Shop {
  public Review(Parts parts) {
    super(parts);
  }

  public Answer checkout(Request req) {
    String key = "order:" + req.user() + ":" + req.id();
    if (!redis.setIfAbsent(key, "1", ofSeconds(5))) return REJECTED;
    try {
      Long old = findOrder(req);
      if (old != null) return ok(old);
      payments.charge(uuid(), req.user(), PRICE);
      return ok(insertOrder(req));
    } finally {
      redis.delete(key);
    }
  }
}
