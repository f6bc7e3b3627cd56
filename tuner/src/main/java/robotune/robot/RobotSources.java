package robotune.robot;

import static java.util.stream.Collectors.groupingBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import robotune.text.PropertiesText;

/** Shows the compiler a robot's files wherever they lie, and keeps its output in memory. */
final class RobotSources extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<String, List<LooseFile>> byPackage;
  private final Map<String, ByteArrayOutputStream> output;

  RobotSources(
      StandardJavaFileManager disk,
      Collection<LooseFile> files,
      Map<String, ByteArrayOutputStream> output) {
    super(disk);
    this.byPackage = files.stream().collect(groupingBy(RobotSources::packageOf));
    this.output = output;
  }

  static JavaFileObject input(LooseFile file) {
    return new Input(file);
  }

  private static String packageOf(LooseFile file) {
    return file.className().substring(0, Math.max(0, file.className().lastIndexOf('.')));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse)
        .forEach(files::add);
    byPackage.getOrDefault(packageName, List.of()).forEach(file -> files.add(input(file)));
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Input input
        ? input.file.className()
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:/output"), kind) {
      @Override
      public OutputStream openOutputStream() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        output.put(ClassFiles.path(className), bytes);
        return bytes;
      }
    };
  }

  /** Goes by its class's name to the compiler, and by its file's in messages. */
  private static final class Input extends SimpleJavaFileObject {
    private final LooseFile file;

    Input(LooseFile file) {
      super(
          file.root().resolve(file.pathInJar()).toUri(),
          file.isSource() ? Kind.SOURCE : Kind.CLASS);
      this.file = file;
    }

    @Override
    public String getName() {
      return file.path().toString();
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(file.content());
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return PropertiesText.decode(file.content());
    }
  }
}
