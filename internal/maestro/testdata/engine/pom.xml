<!-- Maestro's engine: its parser, its web driver and the writer of its results. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.rote</groupId>
  <artifactId>maestro-engine</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>dev.mobile</groupId>
      <artifactId>maestro-orchestra</artifactId>
      <version>2.10.0</version>
      <!-- Maestro asks for this as a jar, and it is a pom. -->
      <exclusions>
        <exclusion><groupId>org.graalvm.js</groupId><artifactId>js</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js</artifactId>
      <version>24.2.0</version>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
