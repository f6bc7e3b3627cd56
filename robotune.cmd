@echo off
rem Runs Robotune. In a checkout it first builds, if the build is missing or stale.
setlocal
set "ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%ROOT%..\lib"
set "ADDON=%JARS%\cluster"
rem The cluster module is built and loaded only for a command line that asks for it.
set "MODULE=tuner"
if "%~1"=="cluster" set "MODULE=cluster"
for %%W in (%*) do if "%%~W"=="--cluster" set "MODULE=cluster"
if not exist "%ROOT%pom.xml" goto run

set "JARS=%ROOT%tuner\target\lib"
set "ADDON=%ROOT%cluster\target\lib"
pushd "%ROOT%"
powershell -NoProfile -Command "$built = Get-Item %MODULE%/target/built -ErrorAction Ignore; if (-not $built -or (Get-ChildItem pom.xml, */pom.xml, */src/main, configs -Recurse -File | Where-Object LastWriteTime -gt $built.LastWriteTime)) { exit 1 }"
if not errorlevel 1 goto built
echo Building Robotune... 1>&2
if exist "%JARS%" rmdir /s /q "%JARS%"
if exist %MODULE%\target\lib rmdir /s /q %MODULE%\target\lib
call mvn -B -q -Dquick -Dmaven.test.skip -pl %MODULE% -am package 1>&2
if errorlevel 1 exit /b 1
echo built> tuner\target\built
echo built> %MODULE%\target\built
:built
popd

:run
set CODE=-cp "%JARS%\*"
if "%MODULE%"=="cluster" if exist "%ADDON%" set CODE="@%ADDON%\jvm.options" -cp "%JARS%\*;%ADDON%\*"
"%JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms16m -XX:-UsePerfData %CODE% robotune.cli.Main %*
exit /b %errorlevel%
