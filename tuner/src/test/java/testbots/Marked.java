package testbots;

/** Holds a constant for tests to replace with bytecode that no compiler writes. */
public class Marked extends Fighter {
  @Override
  public void run() {
    Object marker = "marker";
    out.println(marker);
    super.run();
  }
}
