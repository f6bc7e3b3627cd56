package testbots;

import java.util.Hashtable;
import java.util.Vector;

/** Steers by a search of its own past, with the JDK's old classes. It never starts its thread. */
@SuppressWarnings("JdkObsolete")
public class Historian extends Fighter {
  private static final StringBuffer PAST = new StringBuffer(" ".repeat(600));
  private static final Vector<Double> HEADINGS = new Vector<>();
  private static final Hashtable<Character, Integer> COUNTS = new Hashtable<>();

  @Override
  protected double turn() {
    if (getRoundNum() < 0) {
      new Thread().start();
    }
    PAST.insert(0, (char) (getVelocity() * getHeading() / 90));
    HEADINGS.add(getHeading());
    int length = 30;
    int match;
    do {
      match = PAST.indexOf(PAST.substring(0, length--), 40);
    } while (match < 0);
    char seen = PAST.charAt(match % PAST.length());
    COUNTS.merge(seen, 1, Integer::sum);
    return (HEADINGS.elementAt(match % HEADINGS.size()) + COUNTS.get(seen) + length) % 10;
  }
}
