<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fixtrace</groupId>
    <artifactId>fixtrace-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fixtrace-bench</artifactId>
  <description>The Java side of the benchmarks. The script "run" starts them.</description>

  <dependencies>
    <dependency>
      <groupId>fixtrace</groupId>
      <artifactId>fixtrace-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
