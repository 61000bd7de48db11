<#include "../../agent.ftl">
<#include "../agent/changes.ftl">
<#include "parts/" + part + ".ftl">
<@speak/>
