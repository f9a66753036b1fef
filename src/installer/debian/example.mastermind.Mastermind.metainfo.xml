<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.mastermind.Mastermind</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Master-Mind</name>
  <summary>Break a code, solve a puzzle, or catch a cheat</summary>
  <description>
    <p>You can break a code, solve puzzles that have one answer, or let the computer guess. Each hint gives its reasons.</p>
    <p>For a game on a real board, the program suggests guesses, and tells a changed secret from a slip.</p>
  </description>
  <launchable type="desktop-id">mastermind.desktop</launchable>
  <provides>
    <binary>mastermind</binary>
    <mediatype>application/x-mastermind</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
