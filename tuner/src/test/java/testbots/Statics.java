package testbots;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** Reports the order in which its classes are initialised, and then spoils all their statics. */
public class Statics extends Reporter {
  static final List<String> LOG = new ArrayList<>();
  static int battles;

  static String log(String entry) {
    LOG.add(entry);
    return entry;
  }

  static class Parent {
    static String name = log("parent");
  }

  static class Child extends Parent {
    static String own = log("child");
  }

  static class Late {
    static String name = log("late");

    static void touch() {}
  }

  static class Named {
    static String name = log("named");
  }

  static class Failing {
    static int value = Integer.parseInt(log("failing"));
  }

  enum Mood {
    CALM {
      private int calls;

      @Override
      int next() {
        return ++calls;
      }
    };

    abstract int next();
  }

  enum Gear {
    LOW;

    int uses;
  }

  /** Has no declared version, as most robots' saved classes have none. */
  public static class Saved implements Serializable {
    static String name = log("saved");
    public int value = 7;
  }

  @Override
  protected Object report() throws IOException, ClassNotFoundException {
    log("battle " + ++battles);
    log("inherited " + Child.name);
    new Child();
    Late.touch();
    Class.forName("testbots.Statics$Named");
    for (int attempt = 0; attempt < 2; attempt++) {
      try {
        Failing.value++;
      } catch (LinkageError e) {
        log(e.getClass().getSimpleName());
      }
    }
    log("mood " + Mood.valueOf("CALM").next());
    log("gear " + ++EnumSet.allOf(Gear.class).iterator().next().uses + Gear.LOW.uses);
    log("shared " + ++Shared.COUNTS[0]);
    try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(getDataFile("saved")))) {
      log("value " + ((Saved) in.readObject()).value);
    }
    Parent.name = "spoiled";
    return LOG;
  }
}
