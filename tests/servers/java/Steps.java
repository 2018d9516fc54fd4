package trial;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Predicate;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Sees each statement, commit and call coming, so that the code under test needs no hooks. */
final class Steps {
  private Predicate<String> moment = step -> false;
  private Runnable trouble;

  /** The trouble comes once, before the first step that passes the test. */
  synchronized void before(Predicate<String> test, Runnable action) {
    moment = test;
    trouble = action;
  }

  void reach(String step) {
    Runnable due;
    synchronized (this) {
      if (!moment.test(step)) return;
      due = trouble;
      moment = later -> false;
    }
    due.run();
  }

  DataSource watching(DataSource source) {
    return new DelegatingDataSource(source) {
      @Override
      public Connection getConnection() throws SQLException {
        return watching(source.getConnection());
      }
    };
  }

  private Connection watching(Connection real) {
    return (Connection) Proxy.newProxyInstance(getClass().getClassLoader(),
        new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
          if (method.getName().equals("prepareStatement")) reach((String) arguments[0]);
          if (method.getName().equals("createStatement")) reach("statement");
          if (method.getName().equals("commit")) reach("commit");
          try {
            return method.invoke(real, arguments);
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
          }
        });
  }
}
