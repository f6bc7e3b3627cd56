@echo off
rem Runs Robotune. In a checkout it first builds, if the build is missing or stale.
setlocal
set "ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%ROOT%..\lib"
if not exist "%ROOT%pom.xml" goto run

set "JARS=%ROOT%tuner\target\lib"
pushd "%ROOT%"
powershell -NoProfile -Command "$built = Get-Item tuner/target/built -ErrorAction Ignore; if (-not $built -or (Get-ChildItem pom.xml, */pom.xml, */src/main, configs -Recurse -File | Where-Object LastWriteTime -gt $built.LastWriteTime)) { exit 1 }"
if not errorlevel 1 goto built
echo Building Robotune... 1>&2
if exist "%JARS%" rmdir /s /q "%JARS%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl tuner -am package 1>&2
if errorlevel 1 exit /b 1
echo built> tuner\target\built
:built
popd

:run
"%JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms16m -XX:-UsePerfData -cp "%JARS%\*" robotune.cli.Main %*
exit /b %errorlevel%
