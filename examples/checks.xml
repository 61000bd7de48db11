<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs Parley's formatter check and linters on the example domain, whose own pom.xml stands alone. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.parley</groupId>
    <artifactId>parley</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>parley-example-checks</artifactId>

  <properties>
    <nullaway.packages>com.example</nullaway.packages>
    <lint.deprecation>deprecation</lint.deprecation>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parley</groupId>
      <artifactId>parley-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>gym-domain/src/main/java</sourceDirectory>
    <testSourceDirectory>gym-domain/src/test/java</testSourceDirectory>
  </build>
</project>
