package robotune.robot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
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
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputException(
          main.path() + " needs compiling, and this Java has no compiler. Use a JDK.");
    }
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    Map<String, ByteArrayOutputStream> output = new TreeMap<>();
    // A byte that is not UTF-8, as in an old comment, is reported here and is no reason to stop.
    try (StandardJavaFileManager disk =
        compiler.getStandardFileManager(new DiagnosticCollector<>(), Locale.ROOT, UTF_8)) {

      disk.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(robocodeApi()));
      // Otherwise javac runs any plug-in on the class path, here and unconfined.
      disk.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
      RobotSources manager = new RobotSources(disk, files.values(), output);
      for (Attempt attempt : attempts(main, files)) {
        problems = new DiagnosticCollector<>();
        List<String> options =
            List.of("--release", attempt.release, "-g", "-proc:none", "-Xprefer:source", "-nowarn");
        List<JavaFileObject> units = attempt.files.stream().map(RobotSources::input).toList();
        if (compiler.getTask(new StringWriter(), manager, problems, options, null, units).call()) {
          Map<String, byte[]> compiled = new TreeMap<>();
          output.forEach((path, bytes) -> compiled.put(path, bytes.toByteArray()));
          return compiled;
        }
      }
    } catch (IOException | URISyntaxException e) {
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

  private static Path robocodeApi() throws URISyntaxException {
    return Path.of(
        robocode.Rules.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
