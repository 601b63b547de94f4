<?xml version="1.0" encoding="UTF-8"?>
<organisational-specification id="paper" os-version="0.8" xmlns="http://moise.sourceforge.net/os">
  <structural-specification>
    <group-specification id="desk">
      <roles>
        <role id="editor" min="1" max="1"/>
        <role id="journalist" min="3" max="3"/>
      </roles>
    </group-specification>
  </structural-specification>

  <functional-specification>
    <scheme id="issue">
      <goal id="published">
        <plan operator="sequence">
          <goal id="plan"/>
          <goal id="filled">
            <plan operator="parallel">
              <goal id="research"/>
              <goal id="photograph"/>
            </plan>
          </goal>
          <goal id="write"/>
          <goal id="proofread"/>
          <goal id="print"/>
        </plan>
      </goal>
      <mission id="editing" min="1" max="1">
        <goal id="plan"/><goal id="proofread"/><goal id="print"/>
      </mission>
      <mission id="reporting" min="3" max="3">
        <goal id="research"/><goal id="photograph"/><goal id="write"/>
      </mission>
    </scheme>
  </functional-specification>

  <normative-specification>
    <norm id="n1" type="obligation" role="editor" mission="editing"/>
    <norm id="n2" type="obligation" role="journalist" mission="reporting"/>
  </normative-specification>
</organisational-specification>
