<?xml version="1.0" encoding="UTF-8"?>
<organisational-specification id="release" os-version="0.8" xmlns="http://moise.sourceforge.net/os">
  <structural-specification>
    <group-specification id="team">
      <roles>
        <role id="lead" min="1" max="1"/>
        <role id="developer" min="2"/>
      </roles>
    </group-specification>
  </structural-specification>

  <functional-specification>
    <scheme id="release">
      <goal id="released">
        <plan operator="sequence">
          <goal id="fix_bugs" ttf="3 days"/>
          <goal id="write_notes" ttf="1 day"/>
          <goal id="publish"/>
        </plan>
      </goal>
      <mission id="fixing" min="1" max="1"><goal id="fix_bugs"/></mission>
      <mission id="writing" min="1" max="1"><goal id="write_notes"/></mission>
      <mission id="leading" min="1" max="1"><goal id="publish"/></mission>
    </scheme>
  </functional-specification>

  <normative-specification>
    <!-- By default nobody may leave a mission that is unfinished. -->
    <properties><property id="mission_left" value="ignore"/></properties>
    <norm id="n1" type="obligation" role="lead" mission="leading"/>
    <norm id="n2" type="permission" role="developer" mission="fixing"/>
    <norm id="n3" type="permission" role="developer" mission="writing"/>
  </normative-specification>
</organisational-specification>
