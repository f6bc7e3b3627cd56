package robotune.robot;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import robotune.io.InputException;

/** Compiles a robot's sources in memory, leaving the user's folder as it is. */
public final class Sources {
  private static final int ERRORS_SHOWN = 5;
  private static final Pattern CLASS_PART = Pattern.compile("(\\$[^/]*)?\\.class$");

  private record Attempt(String release, List<LooseFile> files) {}

  private Sources() {}

  /** The path of the source that a class file usually comes from. */
  public static String pathFor(String classFile) {
    return CLASS_PART.matcher(classFile).replaceFirst(".java");
  }

  /**
   * Compiles one source and those that it needs.
   *
   * @param files sources and classes, by their path in a jar
   */
  static Map<String, byte[]> compile(LooseFile main, Map<String, LooseFile> files) {
    if (!MemoryCompiler.isAvailable()) {
      throw new InputException(
          main.path() + " needs compiling, and this Java has no compiler. Use a JDK.");
    }
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    List<MemoryCompiler.Input> visible = inputs(files.values());
    try (MemoryCompiler compiler = new MemoryCompiler()) {
      for (Attempt attempt : attempts(main, files)) {
        problems = new DiagnosticCollector<>();
        List<String> options = List.of("--release", attempt.release, "-g");
        if (compiler.task(inputs(attempt.files), visible, options, problems).call()) {
          return compiler.compiled();
        }
      }
    } catch (IOException e) {
      throw new InputException(main.path() + " cannot be compiled: " + e.getMessage(), e);
    }
    throw new InputException(main.path() + " does not compile:\n" + describe(problems));
  }

  /**
   * Java 8 comes first because it runs in every Robocode install. The main source alone spares the
   * robot its broken neighbours, but misses a class that lies in a file of another name.
   */
  private static List<Attempt> attempts(LooseFile main, Map<String, LooseFile> files) {
    List<LooseFile> alone = List.of(main);
    List<LooseFile> all =
        files.values().stream()
            .filter(
                file ->
                    file.isSource()
                        && file.absolute().startsWith(main.absolute().resolveSibling("")))
            .toList();
    return Stream.of(
            new Attempt("8", alone),
            new Attempt("8", all),
            new Attempt("17", all),
            new Attempt("17", alone))
        .distinct()
        .toList();
  }

  private static String describe(DiagnosticCollector<JavaFileObject> problems) {
    return problems.getDiagnostics().stream()
        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
        .limit(ERRORS_SHOWN)
        .map(
            problem ->
                (problem.getSource() == null ? "" : problem.getSource().getName() + ", ")
                    + ("line " + problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT)))
        .collect(joining("\n"));
  }

  private static List<MemoryCompiler.Input> inputs(Collection<LooseFile> files) {
    return files.stream()
        .map(
            file ->
                new MemoryCompiler.Input(file.pathInJar(), file.path().toString(), file::content))
        .toList();
  }
}
