@echo off
rem The command line of the desktop build. Add this folder to your PATH.
setlocal
if "%~1"=="" goto window
if "%~2"=="" if exist "%~1" goto window
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Gatewright.exe" "%~dp0..\app.asar\out\main\cli.js" %*
exit /b %errorlevel%
:window
start "" "%~dp0..\..\Gatewright.exe" %*
