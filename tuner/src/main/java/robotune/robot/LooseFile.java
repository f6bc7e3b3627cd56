package robotune.robot;

import java.nio.file.Path;

/**
 * A class file or a source that may be part of a robot.
 *
 * @param named the folder or archive that the user named, and that holds it
 * @param pathInJar from the class that it declares, wherever it lies
 * @param root absolute: the folder above its package, or its own folder if it is a stray
 */
record LooseFile(FileTree tree, Path named, Path path, String pathInJar, Path root, Path project) {
  static LooseFile of(FileTree tree, Path named, Path path, String pathInJar) {
    Path whole = path.toAbsolutePath().normalize();
    String packageFolder = pathInJar.substring(0, pathInJar.lastIndexOf('/') + 1);
    boolean inPackage =
        Layout.text(Layout.above(whole, 1)).concat("/").endsWith("/" + packageFolder);
    Path root = Layout.above(whole, inPackage ? pathInJar.split("/", -1).length : 1);
    return new LooseFile(tree, named, path, pathInJar, root, Layout.project(root));
  }

  byte[] content() {
    return tree.read(path);
  }

  String className() {
    return ClassFiles.className(pathInJar);
  }

  boolean isSource() {
    return pathInJar.endsWith(".java");
  }

  Path absolute() {
    return path.toAbsolutePath().normalize();
  }

  /** Whether it lies where its package and name say, and so where a compiler would look. */
  boolean isInPlace() {
    return Layout.text(absolute()).endsWith("/" + pathInJar);
  }

  /** Whether what lies at the path may have been built from this source. */
  boolean mayHaveBuilt(Path built) {
    return !root.equals(project) && built.toAbsolutePath().normalize().startsWith(project);
  }

  boolean isSourceOf(LooseFile classFile) {
    return project.equals(classFile.project) || mayHaveBuilt(classFile.path);
  }

  /** In milliseconds; 0 inside an archive. */
  long modified() {
    return path.toFile().lastModified();
  }
}
