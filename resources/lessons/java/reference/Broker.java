package reference;

/** Your broker's producer. */
public interface Broker {
  /** Returns once the broker has confirmed the message, or throws. */
  void publish(String eventId, long orderId);
}
