@echo off
title Realms
if not exist "%~dp0app\node.exe" (
  echo Unpack the zip first: right-click it, and choose Extract All.
  pause
  exit /b 1
)
"%~dp0app\node.exe" "%~dp0app\dist\cli\main.js" serve %*
if errorlevel 1 pause
