<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mastermind">
    <comment>Master-Mind game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mastermind"/>
    <glob pattern="*.mastermind"/>
  </mime-type>
</mime-info>
