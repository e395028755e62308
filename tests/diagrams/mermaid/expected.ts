// Read off each sample's source: all its edges as `from>to`, and texts that must come through exactly.

const TEAMS = ['identity', 'billing', 'search', 'media', 'mail', 'reports'];
const IN_A_TEAM = 'api>auth auth>logic auth>deny logic>db logic>cache logic>queue queue>worker worker>log';

export const EXPECTED = {
  'class-inheritance': {
    edges:
      'Shape>Circle Shape>Polygon Polygon>Triangle Polygon>Point Canvas>Shape Canvas>Renderer note0>Circle',
    texts: [
      '«abstract»\nShape',
      '+ area(): double {abstract}\n+ unit(): Shape {static}',
      '- List<Point> corners',
      '3..*',
      'draws',
      'Radius is in pixels',
    ],
  },
  'class-namespaces': {
    edges: 'Repository>SqlRepository SqlRepository>Pool Repository>Order Order>Order',
    texts: [
      'Domain',
      'Storage',
      '«interface»\nRepository<T>',
      '+ find(id): T\n+ all(): Map<String, List<T>>',
      'replaces',
      '0..1',
    ],
  },
  'er-self-reference': {
    edges: 'e>e DEPARTMENT>e e>PROJECT DEPARTMENT>PROJECT',
    texts: ['Employee record', 'id\nmanager_id', 'PK\nFK', 'manages', 'works on'],
  },
  'er-shop': {
    edges: 'CUSTOMER>ORDER CUSTOMER>ADDRESS ORDER>LINE-ITEM PRODUCT>LINE-ITEM ORDER>ADDRESS',
    texts: ['LINE-ITEM', 'id\nemail\nname', '\nlower case\n', 'is ordered in', '1', '0..1', '1..*', '0..*'],
  },
  'flow-decisions': {
    edges: 'start>build build>ok ok>stage ok>fix fix>build stage>review review>prod review>fix prod>done',
    texts: ['Push to main', 'Approved by the release manager?', 'yes', 'no', 'approved', 'rejected', 'Done'],
  },
  'flow-dense-cycles': {
    edges: 'a>b b>c c>d d>a a>c c>a b>d d>e e>b e>f e>g a>b a>b',
    texts: ['first', 'second', 'sync', 'Quorum?'],
  },
  'flow-group-edges': {
    edges: 'clean>join join>score index>query ingest>transform transform>serve query>ui',
    texts: ['Ingestion from partners and public feeds', 'Poll', 'hourly'],
  },
  'flow-long-labels': {
    edges: 'a>b b>c b>d d>e c>f',
    texts: [
      'Refund policy',
      'within 30 days of the purchase, as the terms require',
      'Is the item "as new" and in its original packaging?',
      'Refund\nto the original card',
      'Offer store credit',
      'a < b && List<String> --> done',
    ],
  },
  'flow-no-spaces': { edges: 'A>B A>C B>D C>D D>A', texts: ['A', 'B', 'C', 'D'] },
  'flow-scripts': {
    edges: 'a>b b>c b>d c>e',
    texts: ['Заказ получен', '在庫はありますか', '아니요', 'Καλημέρα, déjà vu 🚀'],
  },
  'flow-sixty-nodes': {
    edges: `${TEAMS.map((team) => IN_A_TEAM.replace(/\w+/g, `${team}_$&`)).join(' ')}
      web>gateway ios>gateway android>gateway gateway>identity_api gateway>billing_api gateway>search_api
      billing_worker>mail_api search_worker>media_api identity_worker>reports_api
      reports_log>lake mail_log>lake media_log>lake lake>bi`,
    texts: ['Identity', 'Reports API', 'Data lake'],
  },
  'flow-styles': { edges: 'a>b b>c b>d c>e e>e d>d', texts: ['Legend', 'retry'] },
  'flow-subgraphs': {
    edges: 'user>cdn cdn>lb lb>api1 lb>api2 api1>pg api2>pg api2>cache cache>worker worker>pg',
    texts: ['Edge', 'Kubernetes cluster', 'Web tier', 'Data', 'SQL'],
  },
  'sequence-boxes': {
    edges: 'Orders>Bank Orders>Cart Bank>Orders Cart>Bank',
    texts: [
      'Checkout',
      'Shop',
      'Partners',
      'par [charge]',
      '[reserve]',
      'Holds 3 items',
      'Retry once\nafter 5 s',
    ],
  },
  'sequence-fragments': {
    edges: 'C>G G>C G>D D>D D>G G>C',
    texts: [
      '1. poll',
      '6. fresh answer',
      'loop [every 30 seconds]',
      '[it has expired]',
      'opt [slow query]',
      'TLS ends here',
    ],
  },
  'sequence-lifecycle': {
    edges:
      'Scheduler>Pool Pool>Worker Scheduler>Worker Worker>Scheduler Worker>Scheduler Pool>Worker Pool>Scheduler',
    texts: ['Worker', 'spawn', 'critical [write the result]'],
  },
  'sequence-login': {
    edges: 'U>B B>S S>B U>S S>S S>U',
    texts: ['User', 'Auth server', 'GET /authorize', 'Check the hash'],
  },
  'state-composite': {
    edges:
      'root_start>Off Off>On On:region1_start>Idle Idle>Playing Playing>Idle On:region2_start>Quiet Quiet>Loud Loud>Quiet On>Off On>Broken',
    texts: ['On', 'Out of order', 'entry / call support', 'volume down'],
  },
  'state-fork': {
    edges:
      'root_start>split split>Lint split>Test Lint>merge Test>merge merge>check check>Wait check>root_end Wait>split',
    texts: ['Waiting for a person', 'flaky', 'green'],
  },
  'state-simple': {
    edges:
      'root_start>Draft Draft>Review Review>Draft Review>Published Published>Published Published>Archived Archived>root_end Review>Review_note0',
    texts: ['changes asked', 'edit typo', 'Two people must agree'],
  },
};
