export function WhatIfScreen() {
  return <div class="workspace" />;
}
