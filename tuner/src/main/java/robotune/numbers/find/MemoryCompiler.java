package robotune.numbers.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import robotune.battle.RobotJar;
import robotune.bytecode.Classes;
import robotune.robot.ClassFiles;

/** Runs the JDK's compiler on a robot's sources and classes, all of which stay in memory. */
final class MemoryCompiler extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private static final int JAVA_8 = Opcodes.V1_8;

  private final JavaCompiler compiler;
  private final Map<String, byte[]> files;
  private final List<String> options = new ArrayList<>(List.of("-proc:none", "-nowarn"));
  private final Map<String, ByteArrayOutputStream> output = new TreeMap<>();
  private Map<String, String> sources = Map.of();

  /** A source or a class, by its path in the robot's jar. */
  final class Entry extends SimpleJavaFileObject {
    private final String path;

    Entry(String path) {
      super(new File("/" + path).toURI(), path.endsWith(".java") ? Kind.SOURCE : Kind.CLASS);
      this.path = path;
    }

    @Override
    public String getName() {
      return path;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return FilenameUtils.getName(path).equals(simpleName + wanted.extension);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return requireNonNull(sources.get(path)).replace('\uFEFF', ' ');
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(requireNonNull(files.get(path)));
    }

    @Override
    public OutputStream openOutputStream() {
      return output.computeIfAbsent(path, unused -> new ByteArrayOutputStream());
    }
  }

  MemoryCompiler(JavaCompiler compiler, RobotJar robot) throws IOException {
    super(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
    this.compiler = compiler;
    files = robot.files();
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(robocodeApi()));
    // Otherwise javac runs any plug-in on the class path, here and unconfined.
    fileManager.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
    options.addAll(List.of("-g:source,vars", "-Xprefer:source", "-XDstringConcat=inline"));
    byte[] main = requireNonNull(files.get(ClassFiles.path(robot.className())));
    if (new ClassReader(main).readUnsignedShort(6) <= JAVA_8) {
      options.addAll(List.of("--release", "8"));
    }
  }

  /**
   * A task on some of the sources, which takes in others as it needs them.
   *
   * @param texts all the sources, by path
   */
  JavacTask task(
      Map<String, String> texts,
      Collection<String> paths,
      DiagnosticCollector<JavaFileObject> problems) {
    sources = texts;
    output.clear();
    List<Entry> units = paths.stream().map(Entry::new).toList();
    return (JavacTask) compiler.getTask(new StringWriter(), this, problems, options, null, units);
  }

  private static Path robocodeApi() {
    return FileUtils.toFile(
            robocode.Rules.class.getProtectionDomain().getCodeSource().getLocation())
        .toPath();
  }

  /** The classes that the last task wrote. */
  List<ClassNode> compiled() {
    return output.values().stream().map(bytes -> Classes.read(bytes.toByteArray())).toList();
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> found = new ArrayList<>();
    super.list(location, packageName, kinds, recurse).forEach(found::add);
    if (location == StandardLocation.CLASS_PATH) {
      String folder = packageName.replace('.', '/');
      files.keySet().stream()
          .filter(path -> path.endsWith(".class") || sources.containsKey(path))
          .filter(path -> FilenameUtils.getPathNoEndSeparator(path).equals(folder))
          .forEach(path -> found.add(new Entry(path)));
    }
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Entry entry
        ? FilenameUtils.removeExtension(entry.path).replace('/', '.')
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new Entry(ClassFiles.path(className));
  }
}
