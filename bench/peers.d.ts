// This peer comes without types.
declare module 'vega-scenegraph';
