package robotune.worker.robot;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import robotune.battle.RobotJar;
import robotune.bytecode.Classes;
import robotune.bytecode.FieldValues;

/** A robot's classes, rewritten once so that its battles are repeatable and take tuned values. */
public final class PreparedRobot {
  private static final Pattern THREADS =
      Pattern.compile(
          "java/lang/Thread\\.(<init>|start|currentThread|of.*)|java/lang/(Inheritable)?ThreadLocal\\..*|java/util/Timer\\..*"
              + "|java/util/concurrent/(Executors|.*ThreadPool.*|ForkJoin.*|CompletableFuture)\\..*|java/lang/Object\\.wait|.*\\.parallel(Stream)?");
  private static final Pattern FILES =
      Pattern.compile(
          ".*\\.getData(File|Directory|QuotaAvailable)|robocode/RobocodeFile.*|java/lang/reflect/.*");
  private static final Pattern OBJECT_STREAMS =
      Pattern.compile("java/io/Object(In|Out)putStream\\..*");

  /** These reach statics, or initialise classes, behind the back of {@link StaticReset}. */
  private static final Pattern REFLECTION =
      Pattern.compile(
          "java/lang/reflect/Field\\..*|java/lang/Class\\.(forName|get(Declared)?Fields?)|java/lang/ClassLoader\\..*");

  private final RobotJar robot;
  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final @Nullable String threadUse;
  private final boolean usesFiles;
  private final @Nullable List<StaticReset.Holder> staticHolders;

  /**
   * @param reusable whether to let the loaded classes serve many battles, if that can be exact
   * @throws RobotRefusal if the classes are damaged or forbidden
   */
  public PreparedRobot(RobotJar robot, Set<String> tunedFields, boolean reusable) {
    this.robot = robot;
    RobotClasses classes = new RobotClasses(robot);
    Set<String> methods = classes.methodsUsed();
    threadUse =
        find(methods, THREADS)
            .map(method -> method.replace('/', '.').replace(".<init>", ""))
            .orElse(null);
    usesFiles = find(methods, FILES).isPresent();
    boolean serialises = find(methods, OBJECT_STREAMS).isPresent();
    for (ClassNode type : classes.all()) {
      Seeding.seedRandomness(type);
      // A new member would change the class's serial version, and spoil the robot's saved data.
      if (!serialises) {
        Seeding.fixIdentityHash(type);
      }
      FieldValues.apply(type, tunedFields, RobotSupport::fieldValueCode);
    }
    StaticReset reset = new StaticReset(classes);
    boolean resets =
        reusable && !serialises && find(methods, REFLECTION).isEmpty() && reset.isExact();
    staticHolders = resets ? reset.rewrite() : null;
    classes.all().forEach(this::keep);
    if (resets) {
      keep(reset.guards());
    }
  }

  public RobotJar robot() {
    return robot;
  }

  /** The call that ties the robot to real threads, if it has one. */
  public @Nullable String threadUse() {
    return threadUse;
  }

  public boolean usesFiles() {
    return usesFiles;
  }

  /** The version of Robocode that packaged it, which decides what a missing data file gives. */
  public String robocodeVersion() {
    Properties descriptor = new Properties();
    try {
      descriptor.load(
          new ByteArrayInputStream(
              robot
                  .files()
                  .getOrDefault(robot.className().replace('.', '/') + ".properties", new byte[0])));
    } catch (IOException | IllegalArgumentException e) {
      throw new RobotRefusal("has a damaged .properties file: " + e.getMessage());
    }
    return descriptor.getProperty("robocode.version", "");
  }

  byte @Nullable [] classFile(String binaryName) {
    return classFiles.get(binaryName);
  }

  /** Null if only a new class loader gives fresh statics. */
  @Nullable List<StaticReset.Holder> staticHolders() {
    return staticHolders;
  }

  private void keep(ClassNode type) {
    classFiles.put(type.name.replace('/', '.'), Classes.write(type));
  }

  private static Optional<String> find(Set<String> methods, Pattern pattern) {
    return methods.stream().filter(pattern.asMatchPredicate()).findFirst();
  }
}
