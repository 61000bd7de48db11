<#include "../agent.ftl">
<#include "agent/changes.ftl">
<#include "agent/answers.ftl">
<@speak/>
