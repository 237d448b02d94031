export function mountBuild(_place) {}
