package testbots;

/** The old habit of keeping tables in an interface. */
interface Shared {
  int[] COUNTS = new int[1];
}
