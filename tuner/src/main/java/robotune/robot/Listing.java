package robotune.robot;

import java.util.Set;
import java.util.stream.Stream;
import robotune.io.InputException;

/**
 * A robot, or a file that should have held one, as {@code robotune robots} lists it.
 *
 * @param problem why it is not usable; empty if it is
 */
public record Listing(String name, String source, String problem) {
  static Stream<Listing> of(RobotLocation location) {
    String source = location.path().toString();
    try {
      Set<String> names = location.classNames();
      return names.isEmpty()
          ? Stream.of(
              new Listing(
                  "", source, source + " holds no single Java robot. Teams are not supported."))
          : names.stream().map(name -> of(location, name));
    } catch (InputException e) {
      return Stream.of(new Listing("", source, String.valueOf(e.getMessage())));
    }
  }

  private static Listing of(RobotLocation location, String className) {
    try {
      return new Listing(location.load(className).name(), location.path().toString(), "");
    } catch (InputException e) {
      return new Listing(className, location.path().toString(), String.valueOf(e.getMessage()));
    }
  }
}
