package robotune.numbers.judge;

import static java.util.stream.Collectors.groupingBy;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import robotune.numbers.find.Program;
import robotune.numbers.find.Syntax;
import robotune.numbers.find.WrittenNumber;

/** Finds the repeats of a number that must change with it. */
final class Ties {
  private static final Pattern MIRRORED =
      Pattern.compile("sin|cos|[wW]idth|[hH]eight|[xyXY<>+\\-\\s]");
  private static final Pattern IN_THE_PLANE =
      Pattern.compile("(?s)[wW]idth|[hH]eight|sin.*cos|cos.*sin|getX.*getY");
  private static final int FASTEST_BULLET = 20;
  private static final int SPEED_PER_POWER = -3;

  private final Program program;
  private final Map<WrittenNumber, Tie> ties = new HashMap<>();

  /** A number is offset + scale * its leader. */
  record Tie(WrittenNumber leader, int scale, int offset) {}

  /**
   * Ties numbers together.
   *
   * @param free those that may follow another, in the order of the sources
   * @param powers those that are fired as they are
   * @param givesSpeed whether a number is a power from which a bullet's speed is worked out
   */
  Ties(
      Program program,
      List<WrittenNumber> free,
      List<WrittenNumber> powers,
      Predicate<WrittenNumber> givesSpeed) {
    this.program = program;
    tieBullets(free, powers, givesSpeed);
    Map<List<Object>, List<WrittenNumber>> alike = new HashMap<>();
    for (WrittenNumber number : free) {
      Surroundings at = new Surroundings(program, number.path());
      if (at.elements().isEmpty() && !powers.contains(number) && !ties.containsKey(number)) {
        List<WrittenNumber> earlier =
            alike.computeIfAbsent(
                List.of(at.member().getLeaf(), number.value().abs(), number.isWhole()),
                unused -> new ArrayList<>());
        earlier.stream()
            .filter(other -> belongTogether(other, number))
            .findFirst()
            .map(other -> of(other).leader)
            .ifPresent(
                leader ->
                    ties.put(
                        number,
                        new Tie(
                            leader, leader.value().compareTo(number.value()) == 0 ? 1 : -1, 0)));
        earlier.add(number);
      }
    }
  }

  Tie of(WrittenNumber number) {
    return ties.getOrDefault(number, new Tie(number, 1, 0));
  }

  /** A gun that assumes one bullet speed needs every shot to have the power for it. */
  private void tieBullets(
      List<WrittenNumber> free, List<WrittenNumber> powers, Predicate<WrittenNumber> givesSpeed) {
    Map<BigDecimal, List<WrittenNumber>> byValue =
        powers.stream().collect(groupingBy(WrittenNumber::value));
    byValue.forEach(
        (power, shots) -> {
          WrittenNumber leader =
              shots.stream().filter(WrittenNumber::isWhole).findFirst().orElse(shots.get(0));
          BigDecimal speed =
              power
                  .multiply(BigDecimal.valueOf(SPEED_PER_POWER))
                  .add(BigDecimal.valueOf(FASTEST_BULLET));
          Map<WrittenNumber, Tie> followers = new HashMap<>();
          for (WrittenNumber number : free) {
            if (powers.contains(number) || (number.isWhole() && !leader.isWhole())) {
              continue;
            }
            if (number.value().compareTo(power) == 0 && givesSpeed.test(number)) {
              followers.put(number, new Tie(leader, 1, 0));
            } else if (byValue.size() == 1
                && number.value().compareTo(speed) == 0
                && isUsedAsSpeed(number)) {
              followers.put(number, new Tie(leader, SPEED_PER_POWER, FASTEST_BULLET));
            }
          }
          if (!followers.isEmpty()) {
            shots.stream()
                .filter(free::contains)
                .forEach(shot -> followers.put(shot, new Tie(leader, 1, 0)));
            ties.putAll(followers);
          }
        });
  }

  private boolean isUsedAsSpeed(WrittenNumber number) {
    Surroundings at = new Surroundings(program, number.path());
    return at.isDivisor()
        || at.isIn(Tree.Kind.PLUS_ASSIGNMENT)
        || at.assignment()
            .filter(path -> Syntax.name(path.getLeaf()).matches("(?i).*(speed|vel).*"))
            .isPresent()
        || at.partnerMatches(".*(time|tick).*");
  }

  private boolean belongTogether(WrittenNumber first, WrittenNumber second) {
    Surroundings a = new Surroundings(program, first.path());
    Surroundings b = new Surroundings(program, second.path());
    if (!a.expression().getLeaf().equals(b.expression().getLeaf())) {
      // The same line again, or once for x and once for y.
      return outline(a).equals(outline(b));
    }
    return first.value().compareTo(second.value()) != 0
        || IN_THE_PLANE.matcher(program.code(a.expression())).find()
        || (a.call().matches("min|max") && b.isDivisor());
  }

  private List<String> outline(Surroundings at) {
    TreePath statement =
        at.expression().getParentPath().getLeaf() instanceof VariableTree
            ? at.expression().getParentPath()
            : at.expression();
    String text = program.source(statement).text();
    return Stream.of(
            text.substring(program.start(statement), program.start(at.path())),
            text.substring(program.end(at.path()), program.end(at.expression())))
        .map(side -> MIRRORED.matcher(side).replaceAll(""))
        .toList();
  }
}
