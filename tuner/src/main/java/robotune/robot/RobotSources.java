package robotune.robot;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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

/** Shows the compiler a robot's sources wherever they lie, and keeps its output in memory. */
final class RobotSources extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<String, Path> sources;
  private final Map<String, ByteArrayOutputStream> output;
  private final Map<JavaFileObject, String> classNames = new HashMap<>();

  RobotSources(
      StandardJavaFileManager disk,
      Map<String, Path> sources,
      Map<String, ByteArrayOutputStream> output) {
    super(disk);
    this.sources = sources;
    this.output = output;
  }

  JavaFileObject source(Path file) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
        return PropertiesText.decode(Files.readAllBytes(file));
      }
    };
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
    sources.forEach(
        (path, file) -> {
          String className = RobotLocation.className(path);
          if (packageName.equals(className.substring(0, Math.max(0, className.lastIndexOf('.'))))) {
            JavaFileObject source = source(file);
            classNames.put(source, className);
            files.add(source);
          }
        });
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String className = classNames.get(file);
    return className == null ? super.inferBinaryName(location, file) : className;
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
}
