package lessons;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Lessons 2, 3 and 10: the caller's side, and the token that it is given. */
public abstract class Page {
  private long lastClick;

  abstract void onClick(Runnable action);

  abstract void enableButton(boolean enabled);

  abstract String fetchToken();

  abstract CompletableFuture<Void> postOrder(String key);

  void tokenWithPage() {
    // In the client, as the page opens:
    String token = fetchToken();
    onClick(() -> postOrder(token));
  }

  void tokenOnClick() {
    // In the client, as the page opens:
    onClick(() -> postOrder(fetchToken()));
  }

  void debounced() {
    onClick(() -> {
      if (System.currentTimeMillis() - lastClick < 300) return;
      lastClick = System.currentTimeMillis();
      postOrder(null);
    });
  }

  void disabled() {
    onClick(() -> {
      enableButton(false);
      postOrder(null).whenComplete((ok, e) -> enableButton(true));
    });
  }

  void idOfThePage() {
    // In the client, as the page opens:
    String id = UUID.randomUUID().toString();
    onClick(() -> postOrder(id));
  }

  void idOfThePurchase(String checkoutNumber) {
    // In the client, as the page opens:
    String id = checkoutNumber;
    onClick(() -> postOrder(id));
  }

  static void issueBriefly(Cache redis, String token, String user) {
    // When a page asks for its token:
    redis.set(token, user, ofSeconds(30));
  }

  static void issue(Cache redis, String token, String user) {
    // When a page asks for its token:
    redis.set(token, user, ofMinutes(30));
  }
}
