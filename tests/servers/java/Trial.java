package trial;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import lessons.Shop;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;
import reference.OrderEndpoint;
import reference.OutboxRelay;
import reference.ShippingConsumer;

/** One node of the shop. It reads a database's URL, and then answers each command with a line. */
public final class Trial {
  private final Steps steps = new Steps();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Object> shops = new HashMap<>();
  private final JdbcTemplate apart;
  private final Shop.Parts parts;

  private Trial(String url) {
    DataSource source = new DriverManagerDataSource(url);
    DataSource watched = steps.watching(source);
    apart = new JdbcTemplate(source);
    Outside outside = new Outside(apart, steps);
    JdbcTemplate jdbc = new JdbcTemplate(watched);
    parts = new Shop.Parts(jdbc, jdbc,
        new TransactionTemplate(new DataSourceTransactionManager(watched)),
        outside, outside, outside, () -> steps.reach("work"));
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader input =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Trial trial = new Trial(input.readLine());
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      System.out.println(trial.run(line));
    }
    System.exit(0);
  }

  // "kill|commit|relay" is killed before a step whose text holds "commit", in the command "relay".
  private String run(String line) throws Exception {
    String[] words = line.split("\\|", 3);
    Runnable kill = () -> Runtime.getRuntime().halt(9);
    try {
      switch (words[0]) {
        case "kill" -> steps.before(step -> step.contains(words[1]), kill);
        case "throw" -> steps.before(step -> step.contains(words[1]), () -> {
          throw new IllegalStateException("as asked");
        });
        case "kill nth" -> {
          AtomicInteger left = new AtomicInteger(Integer.parseInt(words[1]));
          steps.before(step -> left.decrementAndGet() == 0, kill);
        }
        case "repeat" -> {
          return repeatDuring(words[1], words[2]);
        }
        case "race" -> {
          return race(Integer.parseInt(words[1]), words[2]);
        }
        default -> {
          return call(line);
        }
      }
      return call(words[2]);
    } finally {
      steps.before(step -> false, null);
    }
  }

  // The first stands still until the repeat has its answer, or is waiting for a row.
  private String repeatDuring(String moment, String command) throws Exception {
    CompletableFuture<Future<String>> repeat = new CompletableFuture<>();
    steps.before(step -> step.contains(moment), () -> {
      Future<String> second = threads.submit(() -> call(command));
      repeat.complete(second);
      while (!second.isDone() && apart.queryForObject(
          "SELECT count(*) FROM pg_locks WHERE NOT granted", Long.class) == 0) {
        Thread.yield();
      }
    });
    String first = call(command);
    return first + ", " + (repeat.isDone() ? repeat.get().get() : "never came");
  }

  // The different answers that were given.
  private String race(int count, String command)
      throws InterruptedException, ExecutionException {
    Callable<String> one = () -> call(command);
    TreeSet<String> answers = new TreeSet<>();
    for (Future<String> each : threads.invokeAll(Collections.nCopies(count, one))) {
      answers.add(each.get());
    }
    return String.join(", ", answers);
  }

  private String call(String command) throws IOException, ReflectiveOperationException {
    String[] words = command.split(" ");
    String answer = switch (words[0]) {
      case "order" -> order(words[1], words[2], words[3]);
      case "relay" -> "" + new OutboxRelay(parts.jdbc(), parts.tx(), parts.broker()).relay();
      case "consume" -> consume();
      case "lesson" -> lesson(words[1], words[2]);
      default -> throw new IOException("unknown command " + command);
    };
    steps.reach("answer");
    return answer;
  }

  private String order(String user, String key, String item) {
    var response = new OrderEndpoint(parts.jdbc(), parts.tx(), parts.payments())
        .order(() -> user, key, new OrderEndpoint.Cart(item, 1000));
    return response.getStatusCodeValue() + (response.hasBody() ? " #" + response.getBody() : "");
  }

  private String consume() {
    for (Map<String, Object> message : apart.queryForList("SELECT * FROM messages ORDER BY id")) {
      new ShippingConsumer(parts.jdbc(), parts.tx())
          .onOrderCreated((String) message.get("event_id"), (Long) message.get("order_id"));
      steps.reach("acknowledge");
      apart.update("DELETE FROM messages WHERE id = ?", message.get("id"));
    }
    return "done";
  }

  private String lesson(String type, String method) throws ReflectiveOperationException {
    Object shop;
    synchronized (shops) {
      if (!shops.containsKey(type)) {
        shops.put(type,
            Class.forName("lessons." + type).getConstructor(Shop.Parts.class).newInstance(parts));
      }
      shop = shops.get(type);
    }
    Shop.Request request = new Shop.Request("ann", "r1", "tea", "token", "m1", 1, 0, 0);
    try {
      return "" + ((Shop.Answer) shop.getClass().getMethod(method, Shop.Request.class)
          .invoke(shop, request)).status();
    } catch (InvocationTargetException thrown) {
      if (thrown.getCause() instanceof DataAccessException) return "500";
      throw thrown;
    }
  }
}
