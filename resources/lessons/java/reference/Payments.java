package reference;

/** Your payment provider's client. */
public interface Payments {
  /** A definite no. Any other exception means that the result is unknown. */
  class Declined extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Returns the charge's id: for a key seen before, that of the first. */
  String charge(String idempotencyKey, String user, long cents);
}
