package robotune.search;

/** Temporary switches for measuring the search's settings. */
final class Knob {
  private Knob() {}

  static double d(String name, double usual) {
    String value = System.getProperty("k." + name);
    return value == null ? usual : Double.parseDouble(value);
  }
}
