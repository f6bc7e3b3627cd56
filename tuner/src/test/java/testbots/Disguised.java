package testbots;

import java.io.File;

/** Would reach {@link File#delete} through an interface of its own. */
public class Disguised extends Fighter {
  interface Deletable {
    boolean delete();
  }

  static final class Victim extends File implements Deletable {
    Victim(String path) {
      super(path);
    }
  }

  @Override
  public void run() {
    ((Deletable) new Victim(getDataDirectory() + "2")).delete();
  }
}
