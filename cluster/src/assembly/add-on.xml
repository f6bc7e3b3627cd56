<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>add-on</id>
  <formats>
    <format>zip</format>
  </formats>
  <!-- Unpacks over the main archive. -->
  <baseDirectory>robotune-${project.version}/lib/cluster</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>src/main/launcher</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>.</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
